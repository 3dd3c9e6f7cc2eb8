"""What a learner is doing, and the views that front ends show of it."""
