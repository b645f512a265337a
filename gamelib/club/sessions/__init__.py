"""What a training session is: the teach, its plan and its quiz."""
