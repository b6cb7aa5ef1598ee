"""The HUD and the screens of Descent. They hold no rule: `descent.status` tells them all."""
