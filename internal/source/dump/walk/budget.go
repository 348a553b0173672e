package walk

import (
	"fmt"
	"io"
	"os"
)

// What one archive may expand to: an allowance, plus a multiple of its own
// size. Real dumps compress 10 to 30 times. Parsing costs more than skipping,
// so manifests have a smaller allowance.
const (
	expandedAllowance = 2 << 30
	expandedRatio     = 100
	parsedAllowance   = 128 << 20
	parsedRatio       = 200
	// leastCost is what the smallest entry or object counts as.
	leastCost = 1 << 10
)

// ErrBomb means that an archive expands beyond its budget.
var ErrBomb = fmt.Errorf("it expands to more than %d times its size (a decompression bomb)", expandedRatio)

// Budget is shared by everything inside one file or stream.
type Budget struct {
	stored, expanded, parsed int64
	// held counts the zips that are in memory, one inside the other.
	held int64
}

// Charge accounts for an entry or an object of n bytes that the caller will parse or keep.
func (b *Budget) Charge(n int) error {
	b.parsed += int64(max(n, leastCost))
	return b.check()
}

func (b *Budget) check() error {
	if b.expanded > expandedAllowance+expandedRatio*b.stored || b.parsed > parsedAllowance+parsedRatio*b.stored {
		return ErrBomb
	}
	return nil
}

// meter adds what is read to some of a budget's counters.
type meter struct {
	io.Reader
	budget  *Budget
	counter *int64
}

func (m meter) Read(p []byte) (int, error) {
	if err := m.budget.check(); err != nil {
		return 0, err
	}
	n, err := m.Reader.Read(p)
	*m.counter += int64(n)
	return n, err
}

// Parsing charges everything that is read from r as parsed.
func (b *Budget) Parsing(r io.Reader) io.Reader { return meter{r, b, &b.parsed} }

func (b *Budget) expanding(r io.Reader) io.Reader { return meter{r, b, &b.expanded} }

// input counts what is stored. A regular file keeps its random access, which a zip needs.
func (b *Budget) input(r io.Reader) io.Reader {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			b.stored = info.Size()
			return io.NewSectionReader(file, 0, b.stored)
		}
	}
	return meter{r, b, &b.stored}
}
