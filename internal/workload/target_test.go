package workload

import (
	"errors"
	"testing"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestCleanupRefusal(t *testing.T) {
	hosted := func(spec string) *snapshot.Object {
		return object(t, upstream.HostedCluster, "name: a", "spec: {"+spec+"}")
	}
	cluster := func(metadata, spec string) *snapshot.Object {
		return object(t, upstream.Cluster, "name: a, "+metadata, "spec: {"+spec+"}")
	}
	for name, c := range map[string]struct {
		target  Target
		refused bool
	}{
		"running":              {Target{hosted(""), cluster("", "paused: false")}, false},
		"spec.paused":          {Target{Cluster: cluster("", "paused: true")}, true},
		"paused annotation":    {Target{Cluster: cluster("annotations: {"+upstream.PausedAnnotation+": ''}", "")}, true},
		"moved":                {Target{Cluster: cluster("annotations: {"+upstream.MovedAnnotation+": ''}", "")}, true},
		"paused beneath":       {Target{hosted(""), cluster("", "paused: true")}, true},
		"paused for good":      {Target{Hosted: hosted("pausedUntil: 'true'")}, true},
		"unpaused":             {Target{Hosted: hosted("pausedUntil: 'false'")}, false},
		"paused until later":   {Target{Hosted: hosted("pausedUntil: '2026-03-01T12:00:01Z'")}, true},
		"paused until earlier": {Target{Hosted: hosted("pausedUntil: '2026-03-01T11:59:59Z'")}, false},
	} {
		var refused *RefusedError
		if err := CleanupRefusal(c.target, noon); errors.As(err, &refused) != c.refused {
			t.Errorf("%s: got %v, want refused=%t", name, err, c.refused)
		}
	}
}

func TestMayClean(t *testing.T) {
	hosted := func(uid string) *snapshot.Object {
		return object(t, upstream.HostedCluster, "name: a, uid: "+uid, "spec: {}")
	}
	cluster := func(uid, spec string) *snapshot.Object {
		return object(t, upstream.Cluster, "name: a, uid: "+uid, "spec: {"+spec+"}")
	}
	plain, both, apart := Target{Cluster: cluster("c", "")}, Target{hosted("h"), cluster("c", "")}, ClusterIDs{"w", "m"}
	for name, c := range map[string]struct {
		target, current Target
		ids             ClusterIDs
		want            string
	}{
		"unchanged":                 {plain, plain, apart, ""},
		"the management cluster":    {plain, plain, ClusterIDs{"m", "m"}, "itself"},
		"its id unread":             {plain, plain, ClusterIDs{Management: "m"}, "cannot be sure"},
		"our id unread":             {plain, plain, ClusterIDs{Workload: "w"}, "cannot be sure"},
		"both unread":               {plain, plain, ClusterIDs{}, "cannot be sure"},
		"gone":                      {plain, Target{}, apart, "is gone"},
		"made again":                {plain, Target{Cluster: cluster("new", "")}, apart, "is gone"},
		"paused since":              {plain, Target{Cluster: cluster("c", "paused: true")}, apart, "is paused"},
		"hosted, its Cluster gone":  {both, Target{Hosted: both.Hosted}, apart, ""},
		"hosted, a paused namesake": {both, Target{both.Hosted, cluster("new", "paused: true")}, apart, ""},
		"hosted, paused beneath":    {both, Target{both.Hosted, cluster("c", "paused: true")}, apart, "is paused"},
		"hosted and gone":           {both, plain, apart, "is gone"},
		"hosted and made again":     {both, Target{hosted("new"), both.Cluster}, apart, "is gone"},
	} {
		var refused *RefusedError
		if !errors.As(c.target.MayClean(c.current, c.ids, noon), &refused) {
			refused = &RefusedError{}
		}
		wantReason(t, name, refused.Reason, c.want)
	}
}

func TestDoubt(t *testing.T) {
	cluster := func(uid, spec string) *snapshot.Object {
		return object(t, upstream.Cluster, "name: a, uid: "+uid, "spec: {"+spec+"}")
	}
	hosted := func(spec string) Target {
		return Target{Hosted: object(t, upstream.HostedCluster, "name: a", "spec: {"+spec+"}")}
	}
	plain := Target{Cluster: cluster("c", "")}
	for name, c := range map[string]struct {
		target  Target
		current *snapshot.Object
		want    string
	}{
		"unchanged":     {plain, plain.Cluster, ""},
		"gone":          {plain, nil, "is gone"},
		"made again":    {plain, cluster("new", ""), "is gone"},
		"paused":        {plain, cluster("c", "paused: true"), "is paused"},
		"found by name": {hosted("infraID: a"), plain.Cluster, ""},
		"no name":       {hosted(""), nil, "has no Cluster"},
	} {
		wantReason(t, name, c.target.Doubt(c.current), c.want)
	}
}
