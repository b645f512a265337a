"""What a session shows on the wall."""
