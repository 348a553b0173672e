package store

import (
	"bytes"
	"os"
	"sync"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// Memory holds the large records that one store has last saved, since a run saves its record before each
// layer, and reading it back would take longer than the layer. A nil Memory holds nothing.
type Memory struct{ byName sync.Map }

// lastSave is a record as it was stored. It counts only while nobody else has written since.
type lastSave struct {
	record *record.Record
	// text is what the file was given, and parts what the API was.
	text  []byte
	parts []part
}

// keep remembers a copy of a save, unless its record will hardly be saved again.
func (m *Memory) keep(last lastSave) {
	if m != nil && last.record.Status.State != v1alpha1.StateGone {
		last.record = last.record.DeepCopy()
		m.byName.Store(last.record.Name, last)
	}
}

func (m *Memory) holds(name string) bool {
	if m == nil {
		return false
	}
	_, held := m.byName.Load(name)
	return held
}

// take forgets a record's last save, and returns it or the zero value. So a save that fails leaves nothing to rely on.
func (m *Memory) take(name string) lastSave {
	if m == nil {
		return lastSave{}
	}
	held, _ := m.byName.LoadAndDelete(name)
	last, _ := held.(lastSave)
	return last
}

// isIn reports whether a file still holds what was saved.
func (s lastSave) isIn(path string) bool {
	if info, err := os.Stat(path); s.record == nil || err != nil || info.Size() != int64(len(s.text)) {
		return false
	}
	text, err := os.ReadFile(path)
	return err == nil && bytes.Equal(text, s.text)
}
