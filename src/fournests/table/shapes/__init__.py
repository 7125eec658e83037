"""What is asked of a table and what it answers, as dataclasses that go to and from JSON."""
