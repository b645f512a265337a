"""The club's register: numbered sessions, each member's papers, and the reports on them."""
