"""Who is in the club: reading a list, enrolling, renaming, erasing."""
