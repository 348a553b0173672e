package judge

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// own is a thing that passes every test.
func own(key string, changes ...func(*Thing)) Thing {
	t := Thing{Key: key, Name: key, Candidate: true, Ties: Ties{Tagged: true}, Stateless: true}
	for _, change := range changes {
		change(&t)
	}
	return t
}

func tied(ties Ties) func(*Thing)         { return func(t *Thing) { t.Ties = ties } }
func usedBy(keys ...string) func(*Thing)  { return func(t *Thing) { t.UsedBy = keys } }
func takes(keys ...string) func(*Thing)   { return func(t *Thing) { t.Takes = keys } }
func created(at time.Time) func(*Thing)   { return func(t *Thing) { t.Created = at } }
func keptBy(w v1alpha1.Wish) func(*Thing) { return func(t *Thing) { t.KeptBy = w } }
func data(t *Thing)                       { t.Stateless = false }
func retained(t *Thing)                   { t.Retained = "its policy is Retain" }
func bystander(t *Thing)                  { t.Candidate = false }
func stranger(t *Thing)                   { t.Ties = Ties{} }
func aliased(t *Thing)                    { t.Aliases = []string{"alias"} }

// short is "Delete", "Untouched" for surroundings, or the reason with "!" if it is lasting.
func short(v Verdict) string {
	switch {
	case v.Delete:
		return "Delete"
	case !v.Concerned:
		return "Untouched"
	case v.Lasting:
		return string(v.Why) + "!"
	default:
		return string(v.Why)
	}
}

func TestOneThing(t *testing.T) {
	all := Terms{IncludeData: true, Consented: map[string]bool{"a": true}}
	workload := []v1alpha1.Wish{v1alpha1.WishWorkloadResources}
	for name, c := range map[string]struct {
		thing Thing
		terms Terms
		want  string
	}{
		"no facts at all":   {Thing{Key: "a", Candidate: true}, all, "NotOwned!"},
		"tagged":            {own("a"), Terms{}, "Delete"},
		"not asked for":     {own("a", bystander), all, "Untouched"},
		"tagged for two":    {own("a", tied(Ties{Tagged: true, Rival: "it is another's too"})), all, "NotOwned!"},
		"derived":           {own("a", tied(Ties{Derived: "exact"})), Terms{}, "Delete"},
		"mentioned":         {own("a", tied(Ties{Hint: "an object names it"})), all, "NotOwned"},
		"in its group":      {own("a", tied(Ties{OwnGroup: true})), all, "NotOwned!"},
		"CSI, own group":    {own("a", tied(Ties{Provisioned: true, OwnGroup: true})), Terms{}, "Delete"},
		"CSI, shared group": {own("a", tied(Ties{Provisioned: true, Hint: "in its group"})), all, "NotOwned"},
		"chosen":            {own("a", tied(Ties{Chosen: true})), Terms{}, "Delete"},
		"chosen, another's": {own("a", tied(Ties{Chosen: true, Rival: "another's"})), Terms{}, "NotOwned!"},
		"proven before":     {own("a", tied(Ties{Proven: "it was"})), Terms{}, "Delete"},
		"retagged since":    {own("a", tied(Ties{Proven: "it was", Rival: "another's"})), Terms{}, "NotOwned!"},
		"older":             {own("a", created(noon.Add(900*time.Millisecond))), Terms{Began: noon}, "Delete"},
		"newer":             {own("a", created(noon.Add(time.Second))), Terms{Began: noon}, "NotOwned"},

		"named by an object":   {own("a", aliased), Terms{Named: map[string]string{"alias": "Machine m"}}, "InUse!"},
		"another is named":     {own("a"), Terms{Named: map[string]string{"ab": "Machine m"}}, "Delete"},
		"a neighbour's":        {own("a", func(t *Thing) { t.NamedBy = "cluster b" }), all, "InUse!"},
		"an unknown user":      {own("a", usedBy("elsewhere")), all, "InUse"},
		"an unknown member":    {own("a", takes("unlisted")), all, "Holds"},
		"its users not read":   {own("a", func(t *Thing) { t.Unread = "403" }), all, "Unread"},
		"data":                 {own("a", data), Terms{}, "Data"},
		"data, all included":   {own("a", data), Terms{IncludeData: true}, "Delete"},
		"data, consented":      {own("a", data, aliased), Terms{Consented: map[string]bool{"alias": true}}, "Delete"},
		"other data consented": {own("a", data), Terms{Consented: map[string]bool{"b": true}}, "Data"},
		"a stranger's data":    {own("a", data, stranger), all, "NotOwned!"},

		"retained":         {own("a", data, retained), all, "Kept!"},
		"kept by a record": {own("a"), Terms{Kept: map[string]string{"a": "an earlier run"}}, "Kept!"},
		"wished":           {own("a", keptBy(v1alpha1.WishWorkloadResources)), Terms{Wishes: workload, IncludeData: true}, "Kept!"},
		"not wished":       {own("a", keptBy(v1alpha1.WishIdentities)), Terms{Wishes: workload}, "Delete"},
		"paused":           {own("a"), Terms{Elsewhere: v1alpha1.ElsewherePaused, IncludeData: true}, "Elsewhere"},
		"restored":         {own("a"), Terms{Elsewhere: v1alpha1.ElsewhereRestored}, "Elsewhere"},
		"shown":            {own("a"), Terms{Shown: map[string]bool{"a": true}}, "Delete"},
		"nothing shown":    {own("a"), Terms{Shown: map[string]bool{}}, "NotShown"},
	} {
		t.Run(name, func(t *testing.T) {
			got := Judge([]Thing{c.thing}, c.terms)[0]
			if short(got) != c.want || got.Reason == "" {
				t.Errorf("got %+v, want %s with a reason", got, c.want)
			}
		})
	}
}

func TestThingsTogether(t *testing.T) {
	partOf := func(key string) func(*Thing) { return tied(Ties{PartOf: key}) }
	inseparable := func(t *Thing) { t.Inseparable = true }
	for name, c := range map[string]struct {
		things []Thing
		want   string
	}{
		"a chain goes":                  {[]Thing{own("vm"), own("nic", usedBy("vm")), own("net", usedBy("nic"))}, "Delete Delete Delete"},
		"a stranger holds a chain":      {[]Thing{own("vm", stranger), own("nic", usedBy("vm")), own("net", usedBy("nic"))}, "NotOwned! InUse InUse"},
		"what is kept holds for good":   {[]Thing{own("vm", retained), own("nic", usedBy("vm")), own("net", usedBy("nic"))}, "Kept! InUse! InUse!"},
		"kept outranks a stranger":      {[]Thing{own("a", stranger), own("b", retained), own("net", usedBy("a", "b"))}, "NotOwned! Kept! InUse!"},
		"an own user that is not going": {[]Thing{own("vm", bystander), own("nic", usedBy("vm"))}, "Untouched InUse"},
		"a cycle goes":                  {[]Thing{own("a", usedBy("b")), own("b", usedBy("a"))}, "Delete Delete"},

		"a group of its own things": {[]Thing{own("group", takes("vm")), own("vm", bystander)}, "Delete Delete"},
		"a group with a stranger":   {[]Thing{own("group", takes("vm", "db")), own("vm", bystander), own("db", bystander, stranger)}, "Holds Delete NotOwned!"},
		"a group with data":         {[]Thing{own("group", takes("disk")), own("disk", data)}, "Holds Data"},
		"a group with a Retain":     {[]Thing{own("group", takes("disk")), own("disk", retained)}, "Holds! Kept!"},
		"a member used outside":     {[]Thing{own("group", takes("net")), own("net", usedBy("nic")), own("nic", bystander, stranger)}, "Holds InUse Untouched"},
		"a kept group's members":    {[]Thing{own("group", retained, takes("vm")), own("vm", bystander)}, "Kept! Delete"},
		"a root disk goes along":    {[]Thing{own("vm", takes("root")), own("root", bystander, partOf("vm"), usedBy("vm"))}, "Delete Delete"},
		"a data volume keeps its machine": {
			[]Thing{own("group", takes("vm")), own("vm", takes("root", "vol")), own("root", partOf("vm"), usedBy("vm")), own("vol", data, usedBy("vm"))},
			"Holds Holds InUse Data",
		},

		"a stranger's part":        {[]Thing{own("net", stranger), own("subnet", partOf("net"))}, "NotOwned! NotOwned!"},
		"a part with a rival":      {[]Thing{own("net"), own("subnet", tied(Ties{PartOf: "net", Rival: "another's"}))}, "Delete NotOwned!"},
		"parts in a cycle":         {[]Thing{own("a", partOf("b")), own("b", partOf("a"))}, "NotOwned! NotOwned!"},
		"a part alone":             {[]Thing{own("net", bystander), own("subnet", partOf("net"))}, "Untouched Delete"},
		"an inseparable one alone": {[]Thing{own("net", bystander), own("table", partOf("net"), inseparable)}, "Untouched InUse"},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, verdict := range Judge(c.things, Terms{}) {
				got = append(got, short(verdict))
			}
			if diff := cmp.Diff(strings.Fields(c.want), got); diff != "" {
				t.Errorf("verdicts (-want +got):\n%s", diff)
			}
		})
	}
}

func TestTheManagementClustersOwnMachineKeepsEverything(t *testing.T) {
	terms := Terms{Management: map[string]bool{"vm": true}}
	for want, vm := range map[string]Thing{"Elsewhere": own("vm"), "Delete": own("vm", stranger)} {
		if got := short(Judge([]Thing{vm, own("record")}, terms)[1]); got != want {
			t.Errorf("beside %+v, got %s, want %s", vm.Ties, got, want)
		}
	}
}

func TestAContainerNamesWhatKeepsIt(t *testing.T) {
	got := Judge([]Thing{own("group", takes("orders")), own("orders", data)}, Terms{})[0].Reason
	if want := "it would take along orders, which stays: it holds data; --include-data deletes it"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAVerdictKeepsTheProofOfWhatIsSpared(t *testing.T) {
	verdicts := Judge([]Thing{own("group", takes("orders", "stranger")), own("orders", data), {Key: "stranger"}}, Terms{})
	for i, proven := range []bool{true, true, false} {
		if v := verdicts[i]; v.Delete || (v.Proof != "") != proven {
			t.Errorf("thing %d: got %+v, want it spared, and proven=%t", i, v, proven)
		}
	}
}
