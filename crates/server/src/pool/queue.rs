//! A queue in which clients take turns, however much each has asked for.

use std::collections::VecDeque;

use crate::limiter::Client;

pub struct FairQueue<T>(VecDeque<(Client, VecDeque<T>)>);

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> FairQueue<T> {
    /// What `client` has waiting, oldest first.
    pub fn of(&mut self, client: Client) -> &mut VecDeque<T> {
        let place = self.0.iter().position(|(other, _)| *other == client).unwrap_or_else(|| {
            self.0.push_back((client, VecDeque::new()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }

    pub fn pop(&mut self) -> Option<(Client, T)> {
        loop {
            let (client, mut items) = self.0.pop_front()?;
            let Some(item) = items.pop_front() else { continue };
            if !items.is_empty() {
                self.0.push_back((client, items));
            }
            return Some((client, item));
        }
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|(_, items)| items.len()).sum()
    }
}
