"""The club's folder, and safe writing in it. Whatever stores something goes through here."""
