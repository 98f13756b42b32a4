"""The rules of Soup. They know no wire format, no process and no clock."""
