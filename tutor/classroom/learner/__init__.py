"""What a learner sees when the teacher takes over the screen."""
