// Package simulation is the fault simulation, and holds only tests. It plays whole worlds of
// groups and people on a virtual clock, while processes die and the store and Telegram fail.
// A world depends on nothing but its seed.
package simulation
