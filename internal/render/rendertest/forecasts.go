package rendertest

import (
	"fmt"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/synopsis"
)

// Live returns a live hosted cluster with a forecast.
func Live(name string, f v1alpha1.Forecast) v1alpha1.Deletion {
	d := v1alpha1.Deletion{Target: ref("HostedCluster", "clusters", name), State: v1alpha1.StateNotDeleting, Forecast: f.Judged()}
	grow(&d, -1, d.Target, "")
	return d
}

// Foreboding returns a forecast with findings of every sort.
func Foreboding() v1alpha1.Forecast {
	f := v1alpha1.Forecast{
		WouldBlock: Azure("elm", 2).Blockers,
		WouldLeave: []v1alpha1.Remnant{{
			Kind: v1alpha1.RemnantInfrastructure, Summary: "The infrastructure that was made for it.",
			Resources: []v1alpha1.CloudResource{{Provider: "Azure", Type: "ResourceGroup", ID: "/subscriptions/5f2c/resourceGroups/elm-rg"}},
			Remedy:    v1alpha1.Remedy{Summary: "Destroy it with --infra.", Command: "teardown destroy hc/elm -n clusters --infra --dry-run", Effect: v1alpha1.EffectLooks},
		}},
		Unchecked: []string{"Deployment.apps in hypershift: forbidden"},
	}
	for _, user := range []string{"ash", "oak", "yew", "fir"} {
		f.WouldBreak = append(f.WouldBreak, v1alpha1.Breakage{
			Needed: ref("Secret", "clusters-elm", "cloud-config"), User: ref("AzureCluster", "fleet", user), Cluster: new(ref("Cluster", "fleet", user)),
			Summary: "AzureCluster fleet/" + user + " logs in with it.",
			Remedy:  v1alpha1.Remedy{Summary: "Delete the cluster first.", Command: "teardown destroy cluster/" + user + " -n fleet", Effect: v1alpha1.EffectNeedsPerson},
		})
	}
	return f
}

// Checked returns what check says of n live clusters. A tenth of them share a stopped controller.
func Checked(n int) v1alpha1.Diagnosis {
	d := Diagnosis()
	for i := range n {
		name, f := fmt.Sprintf("ci-%03d", i), v1alpha1.Forecast{WouldLeave: Foreboding().WouldLeave}
		switch {
		case i == 2:
			f = Foreboding()
		case i == 3:
			f.Unchecked = []string{"Secret in clusters-" + name + ": forbidden"}
		case i == 4:
			f.WouldBlock = Azure(name, 3).Blockers
		case i%10 == 5:
			f.WouldBlock = []v1alpha1.Blocker{{
				Object: ref("HostedCluster", "clusters", name), Cause: v1alpha1.CauseControllerAbsent, Fault: new(ref("Deployment", "hypershift", "operator")),
				Remedy: v1alpha1.Remedy{Summary: "Start it.", Command: "kubectl scale deployment/operator -n hypershift --replicas=1", Effect: v1alpha1.EffectChanges},
			}}
		}
		d.Deletions = append(d.Deletions, Live(name, f))
	}
	d.SharedFaults, d.Fleet = synopsis.SharedFaults(d.Deletions), new(synopsis.Fleet(d.Deletions))
	return d
}
