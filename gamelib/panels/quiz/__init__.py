"""Questions: where they come from, whether they are fair, and how one is asked."""
