"""What a model costs: parameters, multiply-accumulates and activation bytes."""
