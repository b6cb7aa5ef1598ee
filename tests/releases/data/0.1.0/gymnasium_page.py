import gymnasium
import jaeger_gym

env = gymnasium.make("Jaeger-v0", rows=6, cols=6, rules={"ghoulie_percent": 10})
observation, info = env.reset(seed=7)
done = False
while not done:
    action = env.action_space.sample(info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)
    done = terminated or truncated

observation, info = env.reset(seed=7)
here = dict(zip(jaeger_gym.VIEW_FIELDS, observation["view"][0]))
assert here["door"] and here["open_ahead"]

flat = gymnasium.wrappers.FlattenObservation(env)
assert flat.observation_space.shape == (96,)

class GoldBonus(gymnasium.Wrapper):
    def reset(self, **options):
        self.gold = 0
        return self.env.reset(**options)

    def step(self, action):
        observation, reward, terminated, truncated, info = self.env.step(action)
        found, self.gold = info["gold"] - self.gold, info["gold"]
        return observation, reward + 0.001 * found, terminated, truncated, info


shaped = GoldBonus(env)
shaped.reset(seed=1)
assert shaped.step(0)[1] == 0

envs = gymnasium.make_vec("jaeger_gym:Jaeger-v0", num_envs=4, vectorization_mode="sync")
observations, infos = envs.reset(seed=0)
assert observations["view"].shape == (4, 6, 13)
envs.close()

env = gymnasium.make("Jaeger-v0", rows=4, cols=6, render_mode="ansi")
env.reset(seed=7)
print(env.render())

with gymnasium.make("Jaeger-v0", render_mode="rgb_array", width=160, height=120) as env:
    env.reset(seed=7)
    assert env.render().shape == (120, 160, 3)
