package oracle

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Fate is what becomes of the machines that a case hits. The others delete as they should.
type Fate string

// The fates. From Failing to Forced, the cloud first refuses the machines' deletes.
const (
	Healthy Fate = "healthy"
	// Failing machines are released by teardown, on grounds.
	Failing  Fate = "failing"
	Repaired Fate = "repaired"
	// Orphaned machines are abandoned by HyperShift, as on Azure.
	Orphaned Fate = "orphaned"
	// Someone removes the finalizers of the infrastructure machines, of their Machines too, or of the cluster's own object.
	StrippedMachine Fate = "stripped-machine"
	StrippedBoth    Fate = "stripped-both"
	StrippedCluster Fate = "stripped-cluster"
	Forced          Fate = "forced"
	// HyperShift stops trusting the AWS identity before the deletion, or while the provider's calls hang.
	IdentityInvalid Fate = "identity-invalid"
	IdentityLost    Fate = "identity-lost"
)

// MachineFates need a provider that deletes against the cloud. IdentityFates are HyperShift's on AWS, with their healthy twin.
var (
	MachineFates  = []Fate{Healthy, Failing, Repaired, Orphaned, StrippedMachine, StrippedBoth, StrippedCluster, Forced}
	IdentityFates = []Fate{Healthy, IdentityInvalid, IdentityLost}
)

// Distrusted reports whether HyperShift gives up on all that the cluster's AWS identity should have removed.
func (f Fate) Distrusted() bool { return f == IdentityInvalid || f == IdentityLost }

func (f Fate) refused() bool { return f != Healthy && !f.Distrusted() }

// ends reports whether the provider deletes every machine in the end.
func (f Fate) ends() bool { return f == Healthy || f == Repaired }

// byTeardown reports whether it takes a release to end the deletion.
func (f Fate) byTeardown() bool { return f == Failing || f == Forced }

// Way is how teardown comes to see a deletion.
type Way string

// The ways.
const (
	Destroy Way = "destroy"
	// Controller only observes, so any release is a command's.
	Controller Way = "controller"
	// Late runs finish after some or all of the machines have gone.
	Late Way = "late"
	// GivenUp runs a finish that exits 3. The deletion ends with nothing watching.
	GivenUp Way = "given-up"
)

var ways = []Way{Destroy, Controller, Late, GivenUp}

func (w Way) watched() bool { return w == Destroy || w == Controller }

// Hold keeps a deletion from ending before teardown has looked at it.
type Hold string

// The holds.
const (
	NoHold Hold = ""
	// Straggler is one more machine, with a pre-terminate hook.
	Straggler Hold = "straggler"
	// Finalizer is on the HostedCluster or a plain cluster's infrastructure, and so outlasts every machine.
	Finalizer Hold = "finalizer"
)

// Case is one deletion. Its seed settles all of it.
type Case struct {
	Seed int
	Fate Fate
	Way  Way
	Hold Hold
	// Machines includes any straggler, which is the last. Hit are indexes.
	Machines int
	Hit      []int
	// Part picks which of a machine's resources the cloud refuses to delete.
	Part   int
	Hosted bool
	// KeepNamespace has HyperShift leave the control plane namespace, which is much the cheaper.
	KeepNamespace bool
	// Volume and LoadBalancer are what the workload cluster leaves. Readable gives it an API server.
	Volume, LoadBalancer, Readable bool
}

// Name is the subtest's.
func (c Case) Name() string { return fmt.Sprintf("seed-%04d-%s-%s", c.Seed, c.Fate, c.Way) }

// GuestLeaves reports whether the workload cluster leaves anything.
func (c Case) GuestLeaves() bool { return c.Volume || c.LoadBalancer }

// stream is one with which the default seeds reach every variation.
const stream = 16

// draw makes a seed's case. Seeds take turns at each pair of a fate and a way, and the rest is random.
func draw(seed int, fates []Fate, hostedOnly bool) Case {
	random := rand.New(rand.NewPCG(uint64(seed), stream))
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	c := Case{
		Seed: seed, Fate: fates[seed%len(fates)], Way: ways[seed/len(fates)%len(ways)],
		Machines: 1 + random.IntN(3), Part: random.IntN(4), Volume: oneIn(4), LoadBalancer: oneIn(4),
	}
	c.Hosted = oneIn(2) || hostedOnly || c.Fate == Orphaned
	c.KeepNamespace = c.Hosted && !oneIn(4)
	// A hosted cluster's API server would go with its control plane, and the test's does not.
	c.Readable = !c.Hosted && oneIn(2)
	if c.Fate != Healthy {
		c.Hit = slices.Sorted(slices.Values(random.Perm(c.Machines)[:1+random.IntN(c.Machines)]))
	}
	switch {
	case c.Way == GivenUp && (c.Fate == Healthy || c.Fate == Failing || c.Fate == IdentityInvalid):
		c.Hold = Straggler
	case c.Way == Late && !c.Fate.byTeardown() && c.Fate != StrippedCluster:
		c.Hold = []Hold{Straggler, Finalizer}[random.IntN(2)]
	}
	if c.Hold == Straggler {
		c.Machines++
	}
	return c
}
