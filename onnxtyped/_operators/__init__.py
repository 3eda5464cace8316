"""What the generated operator views stand on."""
