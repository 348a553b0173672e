package forecast

import (
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
)

func breakages(a *assess.Assessment) []v1alpha1.Breakage {
	var all []v1alpha1.Breakage
	for _, harm := range a.Impact().Harms {
		b := v1alpha1.Breakage{Needed: harm.Needed.Ref(), User: harm.User.Ref(), Summary: sentence(harm.String()), Remedy: wayOut(a, harm)}
		if harm.Cluster != nil {
			b.Cluster = new(harm.Cluster.Ref())
		}
		all = append(all, b)
	}
	return all
}

// wayOut gives a command that only looks: whether a cluster is to go is for a person to say.
func wayOut(a *assess.Assessment, harm assess.Harm) v1alpha1.Remedy {
	remedy := v1alpha1.Remedy{Summary: sentence(harm.WayOut()), Effect: v1alpha1.EffectNeedsPerson}
	switch sufferer := harm.Sufferer(); {
	case sufferer.Deleting():
		remedy.Command, remedy.Effect = a.Options.Commands.TeardownOn("explain", sufferer.Ref()), v1alpha1.EffectLooks
	case harm.Cluster != nil:
		remedy.Command = a.Options.Commands.TeardownOn("destroy", sufferer.Ref(), "--dry-run")
	}
	return remedy
}

func sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }
