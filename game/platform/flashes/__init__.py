"""The flash limiter, which keeps the final picture within WCAG 2.3.1. It is plain numpy."""
