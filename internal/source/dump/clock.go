package dump

import (
	"io"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/walk"
)

// pastTense lists the fields that record what has happened. Other times may be
// deadlines or expiry dates.
var pastTense = []string{"lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime", "renewTime", "eventTime", "lastObservedTime"}

func captureTime(stamp, newest time.Time) (time.Time, string) {
	switch {
	case !stamp.IsZero():
		return stamp.UTC(), "the dump's timestamp file"
	case !newest.IsZero():
		return newest.UTC(), "the newest timestamp in the objects"
	default:
		return time.Time{}, "unknown: the dump holds no timestamp"
	}
}

// readStamp returns the newest line of the file that oc adm inspect appends to,
// or zero if it holds no time.
func readStamp(file walk.File) (newest time.Time) {
	r, err := file.Open()
	if err != nil {
		return newest
	}
	defer r.Close()
	text, _ := io.ReadAll(io.LimitReader(file.Budget.Parsing(r), 1<<20)) // the lines before an error still count
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\uFEFF")) {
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
func newestIn(o *snapshot.Object, json string) time.Time {
	newest := o.Created
	// Without its grace period, a Pod's deletionTimestamp is some time in the future.
	if (o.Kind != snapshot.Pod && o.Kind != unnamed.GroupKind()) || o.GracePeriod > 0 {
		newest = lo.Latest(newest, o.DeletingSince())
	}
	if o.Kind.Kind == "Event" || o.Kind == unnamed.GroupKind() {
		newest = lo.Latest(newest, lo.Latest(o.Field("lastTimestamp").Time(), o.Field("deprecatedLastTimestamp").Time()))
	}
	newest = lo.Latest(newest, newestField(o.Body(), pastTense...))
	return lo.Latest(newest, newestField(gjson.Get(json, "metadata.managedFields").Raw, "time"))
}

// newestField searches compact JSON for keys that end in "ime". A quote inside
// a string is escaped, so text cannot pass for a key.
func newestField(json string, keys ...string) (newest time.Time) {
	const mark = `ime":"`
	for {
		at := strings.Index(json, mark)
		if at < 0 {
			return newest
		}
		key := json[strings.LastIndexByte(json[:at], '"')+1 : at+len("ime")]
		json = json[at+len(mark):]
		if slices.Contains(keys, key) {
			value, _, _ := strings.Cut(json, `"`)
			if t, err := time.Parse(time.RFC3339, value); err == nil {
				newest = lo.Latest(newest, t.UTC())
			}
		}
	}
}
