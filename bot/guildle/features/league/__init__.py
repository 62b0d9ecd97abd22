"""Weekly divisions, with promotion and relegation."""
