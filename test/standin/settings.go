package standin

import "sync"

// Settings holds a value per cluster that a test may change at any time. A key
// that was never set gives T's zero value.
type Settings[T any] struct{ values sync.Map }

// Set replaces the key's value.
func (s *Settings[T]) Set(key string, value T) { s.values.Store(key, value) }

// Get returns the key's value.
func (s *Settings[T]) Get(key string) T {
	stored, _ := s.values.Load(key)
	value, _ := stored.(T)
	return value
}
