"""What a session prints. Python gathers the content, and `typst/` lays it out."""
