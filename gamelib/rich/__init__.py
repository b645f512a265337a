"""A sheet's texts with their lists, tables and pictures: read once, then shown on screen and on paper."""
