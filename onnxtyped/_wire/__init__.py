"""The protobuf wire format: what the generated codec stands on."""
