"""What a ladder does by itself, with no caller: booking, playing and rating matches."""
