"""A club in one zip: to keep it safe, and to carry it to another folder or computer."""
