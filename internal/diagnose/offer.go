package diagnose

import (
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Command is one of teardown's own commands that a remedy can offer.
type Command int

// The commands that are offered.
const (
	OfferFinish Command = iota
	OfferInfra
	OfferForce
	OfferDestroy
)

var commandWords = map[Command][]string{
	OfferFinish:  {"finish"},
	OfferInfra:   {"finish", "--infra"},
	OfferForce:   {"finish", "--force", "--dry-run"},
	OfferDestroy: {"destroy", "--dry-run"},
}

const cleanUpThenForce = "Clean up by hand what the finalizer guards, then force it"

// Offer is a command that a remedy is about to give.
type Offer struct {
	Command Command
	Target  *snapshot.Object
	// Blocker, unless nil, is what the command is meant to clear, and Graph is where that was found.
	Blocker *snapshot.Object
	Graph   *waitgraph.Graph
}

// remedy gives the advice and its command, or else why teardown would not carry
// that out. The situation, which may be empty, holds either way.
func (o Options) remedy(offer Offer, situation, advice string) v1alpha1.Remedy {
	if o.Objection != nil {
		if why := o.Objection(offer); why != "" {
			return v1alpha1.Remedy{Summary: strings.TrimSpace(situation + " teardown cannot end this now: " + why + "."), Effect: v1alpha1.EffectNeedsPerson}
		}
	}
	words := commandWords[offer.Command]
	return v1alpha1.Remedy{
		Summary: strings.TrimSpace(situation + " " + advice),
		Command: o.Commands.TeardownOn(words[0], offer.Target.Ref(), words[1:]...),
		// Only a plain finish loses nothing. A preview leads to a command that can.
		Effect: lo.Ternary(offer.Command == OfferFinish, v1alpha1.EffectChanges, v1alpha1.EffectNeedsPerson),
	}
}

// offer makes one of teardown's commands the remedy of a finding.
func (s subject) offer(f *finding, command Command, target *snapshot.Object, situation, advice string) *finding {
	f.remedy = s.remedy(Offer{Command: command, Target: target, Blocker: s.object, Graph: s.graph}, situation, advice)
	return f
}

// offerForce makes force the remedy: on the graph's target where that would reach the object, and else on the object.
func (s subject) offerForce(f *finding, situation, advice string) *finding {
	target := s.graph.Target.Object
	if !s.object.Deleting() && !target.Deleting() {
		return s.offer(f, OfferDestroy, target, situation, advice+": add --force to this preview.")
	}
	if !s.node.InScope || !target.Deleting() {
		target = s.object
	}
	return s.offer(f, OfferForce, target, situation, advice+"; this command previews that.")
}
