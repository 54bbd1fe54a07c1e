//! Spoiling good messages at random.

use lifeplus::Seed;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

pub struct Spoiler {
    random: SmallRng,
    oddities: Vec<Value>,
}

impl Spoiler {
    pub fn new(Seed(seed): Seed) -> Spoiler {
        let numbers = [0, 1, -1, 2, 3, 7, 8, 26, 27, 63, 64, 65, 256, 65_537, 1 << 31, 1 << 32, 1 << 62, -(1 << 62)];
        let mut oddities: Vec<Value> = numbers.into_iter().chain([i64::MAX, i64::MIN]).map(Value::from).collect();
        oddities.extend(oddities.iter().map(|number| number.to_string().into()).collect::<Vec<_>>());
        let texts = [
            "",
            " ",
            "\0",
            "ё♞",
            "2^4096",
            "1x1",
            "3x3",
            "1x9",
            "unbounded",
            "torus",
            "cotton",
            "gosper gun",
            "xq4_153",
        ];
        oddities.extend(texts.map(Value::from));
        oddities.extend([json!(u64::MAX), json!(0.5), json!(-1e308), json!(null), json!(true), json!([]), json!({})]);
        Spoiler { random: SmallRng::seed_from_u64(seed), oddities }
    }

    pub fn choose<'a, T>(&mut self, samples: &'a [T]) -> &'a T {
        samples.choose(&mut self.random).unwrap()
    }

    /// Some come out whole, so that the spoilt ones meet the server in many states.
    pub fn spoil(&mut self, sample: &Value) -> String {
        let mut message = sample.clone();
        for _ in 0..self.random.random_range(0..3) {
            self.change(&mut message);
        }
        let text = message.to_string();
        if self.random.random_ratio(1, 20) { self.garble(&text) } else { text }
    }

    pub fn garble(&mut self, text: &str) -> String {
        let mut letters: Vec<char> = text.chars().collect();
        let Some(at) = (0..letters.len()).choose(&mut self.random) else { return String::new() };
        match self.random.random_range(0..3) {
            0 => letters.truncate(at),
            1 => _ = letters.remove(at),
            _ => letters[at] = *letters.choose(&mut self.random).unwrap(),
        }
        letters.into_iter().collect()
    }

    fn change(&mut self, value: &mut Value) {
        let goes_deeper = self.random.random_ratio(19, 20);
        match value {
            Value::Object(fields) if goes_deeper => {
                let Some(key) = fields.keys().filter(|&key| key != "type").choose(&mut self.random).cloned() else {
                    return;
                };
                match self.random.random_ratio(1, 8) {
                    true => _ = fields.remove(&key),
                    false => self.change(&mut fields[&key]),
                }
            }
            Value::Array(items) if goes_deeper && !items.is_empty() => {
                let item = items.iter_mut().choose(&mut self.random).unwrap();
                self.change(item);
            }
            Value::String(text) if self.random.random() => *text = self.garble(text),
            _ => {
                let alike = self.oddities.iter().filter(|odd| !goes_deeper || odd.is_number() == value.is_number());
                *value = alike.choose(&mut self.random).unwrap().clone();
            }
        }
    }
}
