//! `conform`, `smoke` and `report` through the built program, on bad input and with faulty adapters, clients and tools.

mod adapters;
mod baselines;
mod clients;
mod exact;
mod export;
mod harness;
mod libraries;
mod outputs;
mod recordings;
mod reports;
mod scenarios;
mod selection;
mod smoke;
mod stored_formats;
mod sweeps;
