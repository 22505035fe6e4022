//! Limits on what an address may do without a token.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

use crate::settings::HostSettings;

/// A kind of request that is rate-limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// Creating a notebook or a table.
    Create,
    /// Trying a join code.
    Join,
}

/// An attempt that came too soon.
#[derive(Clone, Debug)]
pub struct Throttled {
    /// The refusal, with status 429.
    pub problem: Box<Problem>,
    /// When the next attempt would be let through.
    pub retry_after: Duration,
}

/// The attempts that each address has left.
pub struct RateLimits {
    creations: Option<Limit>,
    joins: Option<Limit>,
}

struct Limit {
    per_minute: NonZero<u32>,
    limiter: DefaultKeyedRateLimiter<IpAddr>,
}

impl RateLimits {
    pub(crate) fn new(settings: &HostSettings) -> Self {
        let limit = |per_minute| Limit {
            per_minute,
            limiter: DefaultKeyedRateLimiter::keyed(Quota::per_minute(per_minute)),
        };
        Self {
            creations: NonZero::new(settings.creations_per_minute).map(limit),
            joins: NonZero::new(settings.joins_per_minute).map(limit),
        }
    }

    pub(crate) fn forget_quiet_addresses(&self) {
        self.creations.iter().chain(&self.joins).for_each(|limit| limit.limiter.retain_recent());
    }

    /// Counts an attempt from `address`. A whole minute's allowance may be spent at once.
    pub fn admit(&self, attempt: Attempt, address: IpAddr) -> Result<(), Throttled> {
        let limit = match attempt {
            Attempt::Create => &self.creations,
            Attempt::Join => &self.joins,
        };
        let Some(Limit { per_minute, limiter }) = limit else { return Ok(()) };
        limiter.check_key(&subscriber(address)).map_err(|refusal| {
            let limit = per_minute.get();
            let detail = match attempt {
                Attempt::Create => message!("too-many-new-games", limit),
                Attempt::Join => message!("too-many-join-attempts", limit),
            };
            Throttled {
                problem: Box::new(Problem::new(Code::RateLimited, detail)),
                retry_after: refusal.wait_time_from(limiter.clock().now()),
            }
        })
    }
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn addresses_count_by_subscriber() {
        let subscriber = |address: &str| super::subscriber(address.parse().unwrap());
        assert_eq!(subscriber("2001:db8:0:1::1"), subscriber("2001:db8:0:1:ffff::2"));
        assert_ne!(subscriber("2001:db8:0:1::1"), subscriber("2001:db8:0:2::1"));
        assert_eq!(subscriber("::ffff:192.0.2.1"), subscriber("192.0.2.1"));
        assert_ne!(subscriber("::ffff:192.0.2.1"), subscriber("::ffff:192.0.2.2"));
    }
}
