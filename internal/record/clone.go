package record

import "maps"

// Clone returns a ledger that can change while l stays as it is. l may be nil.
func (l *Ledger) Clone() *Ledger {
	if l == nil {
		return nil
	}
	clone := *l
	clone.record = l.record.DeepCopy()
	clone.inventory, clone.resources = maps.Clone(l.inventory), maps.Clone(l.resources)
	clone.seen, clone.watches, clone.releases = maps.Clone(l.seen), maps.Clone(l.watches), maps.Clone(l.releases)
	return &clone
}
