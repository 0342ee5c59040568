//! Servers' move logs.
