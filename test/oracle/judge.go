package oracle

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/product"
)

// A gap covers only what it speaks of. Otherwise an unread workload cluster would excuse every machine.
var (
	overAll     = []v1alpha1.GapKind{v1alpha1.GapPartsRemain, v1alpha1.GapNotFinished, v1alpha1.GapMissed, v1alpha1.GapNoRecord}
	overGuest   = append([]v1alpha1.GapKind{v1alpha1.GapWorkloadUnread, v1alpha1.GapCleanupUnfinished}, overAll...)
	overObjects = append([]v1alpha1.GapKind{v1alpha1.GapMachinesMissed, v1alpha1.GapUnverified}, overAll...)
)

// judge holds the account of a cluster that has gone against the cloud.
func (d *deletion) judge() {
	abandoned := slices.ContainsFunc(d.site.Left(), func(r Resource) bool { return !r.FromGuest })
	if abandoned == d.Fate.ends() {
		d.t.Fatalf("the fate did not come about: the cloud holds %+v", d.site.Left())
	}
	d.wantNotCleanWithSomethingLeft()
	list := d.account("leaks")
	if d.Fate.ends() && d.Way.watched() {
		d.wantNoFalseLeak(list)
	}
	// Until a cluster's parts have gone, what they guard may yet be deleted.
	d.closeGaps(list, func(gap v1alpha1.Gap) bool { return !strings.HasPrefix(gap.Command, "teardown leaks ") })

	list = d.account("leaks verify", d.site.Credentials...)
	d.wantNoFalseLeak(list)
	for _, r := range d.site.Left() {
		if !listed(list, r) {
			d.t.Errorf("%s is left, and is no leak after verify", r.ID)
		}
	}
	d.closeGaps(list, func(v1alpha1.Gap) bool { return true })
}

// account lists the leaks, and checks that whatever is left is one or is under a gap.
// The cloud is read last, since it only loses resources: what it holds then, it held all along.
func (d *deletion) account(command string, flags ...string) v1alpha1.LeakList {
	list, result := d.list(command, flags...)
	d.wantNoPassWithSomethingLeft(result)
	d.wantNotCleanWithSomethingLeft()
	for _, r := range d.site.Left() {
		covers := func(gap v1alpha1.Gap) bool {
			return slices.Contains(lo.Ternary(r.FromGuest, overGuest, overObjects), gap.Kind)
		}
		if !listed(list, r) && !slices.ContainsFunc(list.TypedGaps, covers) {
			d.t.Errorf("%s is left, and %s shows it neither as a leak nor under a gap", r.ID, command)
		}
	}
	return list
}

func (d *deletion) wantNoFalseLeak(list v1alpha1.LeakList) {
	left := d.site.Left()
	for _, leak := range list.Leaks {
		is := func(r Resource) bool { return names(leak, r) || slices.Contains(r.Parts, leak.ID) }
		if leak.IsLeak() && !slices.ContainsFunc(left, is) {
			d.t.Errorf("%s is a leak (%s), and is not left", leak.ID, leak.Reason)
		}
	}
}

func (d *deletion) wantNotCleanWithSomethingLeft() {
	clean := slices.ContainsFunc(d.stored(), func(s v1alpha1.RecordStatus) bool {
		return meta.IsStatusConditionTrue(s.Conditions, v1alpha1.ConditionClean)
	})
	if left := d.site.Left(); clean && len(left) > 0 {
		d.t.Errorf("Clean is True, and the cloud holds %+v", left)
	}
}

func (d *deletion) wantNoPassWithSomethingLeft(result product.Result) {
	if left := d.site.Left(); result.Code == 0 && len(left) > 0 {
		d.t.Errorf("%s exited 0, and the cloud holds %+v", strings.Join(result.Args, " "), left)
	}
}

// closeGaps runs each chosen gap's command until none is open. A command that changes nothing
// gets one more try, with --force, and only if its own output advises that.
func (d *deletion) closeGaps(list v1alpha1.LeakList, chosen func(v1alpha1.Gap) bool) {
	tried := map[v1alpha1.Gap]product.Result{}
	for {
		gap, open := lo.Find(list.TypedGaps, chosen)
		if !open {
			return
		}
		command := gap.Command
		before, again := tried[gap]
		if again && before.Code == exitStillThere && strings.Contains(before.Stdout, "--force") && !slices.Contains(before.Args, "--force") {
			command += " --force"
		} else if again || command == "" {
			d.t.Fatalf("the gap %s is not closed by its command %q: %s", gap.Kind, gap.Command, gap.Message)
		}
		d.t.Logf("closing %s by %s", gap.Kind, command)
		if tried[gap] = d.follow(command); slices.Contains(tried[gap].Args, "dismiss") {
			// A dismissal is the user's word, which the cloud need not bear out.
			list, _ = d.list("leaks")
		} else {
			list = d.account("leaks")
		}
	}
}

// follow runs a printed command as a user would who answers yes and cuts the waits short.
func (d *deletion) follow(command string) product.Result {
	line := strings.NewReplacer("FILE", d.site.CredentialsFile, "TEXT", "accepted").Replace(strings.TrimPrefix(command, "teardown "))
	switch {
	case strings.HasPrefix(line, "leaks sweep"):
		line += " --yes"
	case !strings.HasPrefix(line, "leaks"):
		line += " --yes --grace-period 3s --settle 1s"
	}
	result := d.run(line)
	if result.Code != exitStillThere {
		result.Expect(0)
	}
	return result
}

func listed(list v1alpha1.LeakList, r Resource) bool {
	return slices.ContainsFunc(list.Leaks, func(leak v1alpha1.Leak) bool { return leak.IsLeak() && names(leak, r) })
}

// names allows for Azure's ids, which ignore case, and for an ARN that ends in the resource's name.
func names(leak v1alpha1.Leak, r Resource) bool {
	return strings.EqualFold(leak.ID, r.ID) || strings.HasSuffix(leak.ID, "/"+r.ID) || leak.ID == r.Address
}
