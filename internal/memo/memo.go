// Package memo remembers what pure code has computed.
package memo

// Table holds values of any type. It is not safe for concurrent use.
type Table map[any]any

// Get computes a value once per key. Keys should be of the caller's own types, so that no two callers share one.
func Get[K comparable, V any](t Table, key K, compute func() V) V {
	if value, ok := t[key]; ok {
		return value.(V)
	}
	value := compute()
	t[key] = value
	return value
}
