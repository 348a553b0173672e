package dump

import (
	"io"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/walk"
	"github.com/teardown/teardown/internal/textfile"
)

// pastTense lists the fields that record what has happened, less their ending "Time". Other times may be
// deadlines or expiry dates.
var pastTense = []string{"lastTransition", "lastHeartbeat", "lastUpdate", "renew", "event", "lastObserved"}

// readStamp returns the newest line of the file that oc adm inspect appends to,
// or zero if it holds no time.
func readStamp(file walk.File) (newest time.Time) {
	var text []byte
	// The lines before an error still count.
	_ = file.Read(func(r io.Reader) (err error) {
		text, err = io.ReadAll(io.LimitReader(textfile.NewReader(file.Budget.Parsing(r)), 1<<20))
		return err
	})
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		for n, layout := range map[int]string{1: time.RFC3339, 3: "2006-01-02 15:04:05.999999999 -0700"} {
			if at, err := time.Parse(layout, strings.Join(words[:min(n, len(words))], " ")); err == nil {
				newest = lo.Latest(newest, at)
			}
		}
	}
	return newest
}

// newestIn returns the last time at which something is known to have happened to an object.
// Its body and managed fields are text, in JSON or YAML.
func newestIn(o *snapshot.Object, body, managedFields string) time.Time {
	newest := o.Created
	// Without its grace period, a Pod's deletionTimestamp is some time in the future.
	if (o.Kind != snapshot.Pod && o.Kind != unnamed.GroupKind()) || o.GracePeriod > 0 {
		newest = lo.Latest(newest, o.DeletingSince())
	}
	if o.Kind.Kind == "Event" || o.Kind == unnamed.GroupKind() {
		newest = lo.Latest(newest, newestField(body, "Timestamp", "last", "deprecatedLast"))
	}
	return lo.Latest(newest, newestField(body, "Time", pastTense...), newestField(managedFields, "time", ""))
}

// newestField searches for the keys instead of parsing, so that the dump's time costs no conversion of a body.
// The keys are the stems with one ending, so one pass finds them all.
func newestField(text, ending string, stems ...string) (newest time.Time) {
	for before, after, found := strings.Cut(text, ending); found; before, after, found = strings.Cut(after, ending) {
		value, isKey := strings.CutPrefix(strings.TrimPrefix(after, `"`), ":")
		if !isKey || !slices.ContainsFunc(stems, func(stem string) bool { return strings.HasSuffix(before, stem) }) {
			continue
		}
		value = strings.TrimLeft(value, ` "'`)
		value = value[:max(0, strings.IndexAny(value, "\"',} \n"))]
		if t, err := time.Parse(time.RFC3339, value); err == nil {
			newest = lo.Latest(newest, t.UTC())
		}
	}
	return newest
}
