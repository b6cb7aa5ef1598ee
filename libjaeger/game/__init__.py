"""The game: entities, actions, events, rules, policies, encounters and observation."""
