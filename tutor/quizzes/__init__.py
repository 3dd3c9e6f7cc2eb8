"""Drawing quizzes, handing them in, marking them again, and the gradebook."""
