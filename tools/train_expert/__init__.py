"""Trains ExpertBot's value network by self-play: ``python -m tools.train_expert cardia``."""
