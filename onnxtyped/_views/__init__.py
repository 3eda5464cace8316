"""Views: typed windows on the messages. They copy nothing, and `.proto` is the only state."""
