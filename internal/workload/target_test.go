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
		"paused annotation":    {Target{Cluster: cluster("annotations: {"+pausedAnnotation+": ''}", "")}, true},
		"moved":                {Target{Cluster: cluster("annotations: {"+movedAnnotation+": ''}", "")}, true},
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

const (
	pausedAnnotation = "cluster.x-k8s.io/paused"
	movedAnnotation  = "clusterctl.cluster.x-k8s.io/delete-for-move"
)
