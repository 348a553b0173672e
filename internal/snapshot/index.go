package snapshot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// filing is one index over a list's objects in one namespace, or with "" in all.
type filing struct {
	index     index
	namespace string
	// cards are sorted by compareCards.
	cards []card
}

type filingKey struct {
	index     indexName
	namespace string
}

// card files one object under one key.
type card struct {
	key    string
	object *Object
}

func compareCards(a, b card) int {
	if a.key != b.key {
		return strings.Compare(a.key, b.key)
	}
	return Compare(a.object, b.object)
}

// cardsOf files those of the sorted objects that are in f's namespace.
func (f filing) cardsOf(objects []*Object) []card {
	var cards []card
	for _, o := range in(objects, f.namespace, "") {
		for _, key := range f.index.keys(o) {
			cards = append(cards, card{key, o})
		}
	}
	slices.SortFunc(cards, compareCards)
	return slices.Compact(cards)
}

// pick returns the list's objects in a namespace, or in all, that a selector picks.
func (l *List) pick(namespace string, sel Selector) []*Object {
	switch {
	case sel.picksAll() || len(l.Objects) == 0:
		return in(l.Objects, namespace, "")
	case sel.index.name == byName.name && (namespace != "" || l.Objects[0].Namespace == ""):
		return in(l.Objects, namespace, sel.key)
	}
	cards := l.filed(sel.index, namespace)
	from, _ := slices.BinarySearchFunc(cards, sel.key, func(c card, key string) int { return cmp.Compare(c.key, key) })
	var picked []*Object
	for _, c := range cards[from:] {
		if c.key != sel.key {
			break
		}
		picked = append(picked, c.object)
	}
	return picked
}

func (l *List) filed(by index, namespace string) []card {
	l.mu.Lock()
	defer l.mu.Unlock()
	key := filingKey{by.name, namespace}
	f, built := l.filings[key]
	if !built {
		f = filing{index: by, namespace: namespace}
		f.cards = f.cardsOf(l.Objects)
		if l.filings == nil {
			l.filings = map[filingKey]filing{}
		}
		l.filings[key] = f
	}
	return f.cards
}

// With returns the list after some changes, where a nil object is one that went.
// The indexes are brought along, so that the objects which stay are not read again.
func (l *List) With(changes map[ID]*Object) *List {
	var went []*Object
	for id := range changes {
		went = append(went, in(l.Objects, id.Namespace, id.Name)...)
	}
	came := lo.Compact(lo.Values(changes))
	slices.SortFunc(went, Compare)
	slices.SortFunc(came, Compare)

	next := &List{Query: l.Query, Objects: patch(l.Objects, went, came, Compare), filings: map[filingKey]filing{}}
	l.mu.Lock()
	defer l.mu.Unlock()
	for key, f := range l.filings {
		f.cards = patch(f.cards, f.cardsOf(went), f.cardsOf(came), compareCards)
		next.filings[key] = f
	}
	return next
}

// patch returns sorted less went and with came, which are sorted too. What lies between two changes is copied in one piece.
func patch[T any](sorted, went, came []T, compare func(a, b T) int) []T {
	if len(went)+len(came) == 0 {
		return sorted
	}
	patched := make([]T, 0, len(sorted)-len(went)+len(came))
	copyUpTo := func(item T) {
		i, _ := slices.BinarySearchFunc(sorted, item, compare)
		patched, sorted = append(patched, sorted[:i]...), sorted[i:]
	}
	for len(went)+len(came) > 0 {
		if len(came) == 0 || len(went) > 0 && compare(went[0], came[0]) <= 0 {
			copyUpTo(went[0])
			sorted, went = sorted[1:], went[1:]
		} else {
			copyUpTo(came[0])
			patched, came = append(patched, came[0]), came[1:]
		}
	}
	return append(patched, sorted...)
}
