package diagnose

import (
	"cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
)

// sign applies the catalog's signs, in the order of its file.
func sign(s subject) *finding {
	return s.firstSign(func(sign *catalog.Sign) bool { return !sign.Weak })
}

func weakSign(s subject) *finding {
	return s.firstSign(func(sign *catalog.Sign) bool { return sign.Weak })
}

func foreseenSign(s subject) *finding {
	return s.firstSign(func(sign *catalog.Sign) bool { return sign.Foreseen })
}

func (s subject) firstSign(wanted func(*catalog.Sign) bool) *finding {
	if s.entry == nil {
		return nil
	}
	for _, sign := range s.entry.Signs {
		if !wanted(sign) {
			continue
		}
		holders := []*snapshot.Object{s.object}
		if sign.On != nil {
			holders = s.graph.Follow(s.object, sign.On).Objects
		}
		in := s.graph.Input(s.object)
		for _, holder := range holders {
			if s.leavesToo(sign, holder) {
				continue
			}
			in.Other = s.graph.Whole(holder)
			if !in.Other.Partial && sign.When.Bool(in, true) {
				return s.signed(sign, in.Other)
			}
		}
	}
	return nil
}

// leavesToo reports whether a live object's user would be deleted along with it, and so end the use.
func (s subject) leavesToo(sign *catalog.Sign, user *snapshot.Object) bool {
	return sign.Cause.Value == string(v1alpha1.CauseInUse) && !s.graph.Target.Object.Deleting() && user != s.object && s.goes(user)
}

func (s subject) signed(sign *catalog.Sign, holder *snapshot.Object) *finding {
	var r report
	switch {
	case sign.Condition != "":
		r = conditionReport(holder, holder.Condition(sign.Condition))
	case sign.Annotation != "":
		r.evidence = citeAnnotation(holder, sign.Annotation)
	case sign.Field == "":
		r.evidence = cite(holder, "metadata.name", holder.String()+" exists")
	default:
		r.text = snapshot.WithoutLogins(holder.Text(sign.Field))
		r.evidence = cite(holder, sign.Field, holder.String()+": "+sign.Field+" is "+cmp.Or(r.text, "not set"))
	}
	if holder != s.object {
		// Another object's times say nothing of this one's controller.
		r.at = noTime
	}
	if sign.Reads != "" {
		if f := s.interpret(r, sign.Reads); f != nil {
			return f
		}
	}
	f := found(v1alpha1.Cause(sign.Cause.Value), sign.Summary, r.evidence).at(r.at)
	f.remedy = s.signRemedy(sign, holder)
	if liftsPause(sign) && f.remedy.Effect == v1alpha1.EffectChanges {
		return s.pausedByRule(f, sign)
	}
	if f.cause == v1alpha1.CauseCredentialsInvalid {
		return s.login().point(f)
	}
	if f.cause == v1alpha1.CauseDependencyMissing && s.closed(holder.Namespace) != "" {
		f.remedy.Summary += " " + s.closed(holder.Namespace) + ", so if what is missing belongs there, it cannot be created again and only force is left."
	}
	return f
}

func (s subject) signRemedy(sign *catalog.Sign, holder *snapshot.Object) v1alpha1.Remedy {
	remedy := v1alpha1.Remedy{Summary: sign.Fix, Command: s.Commands.KubectlOn("describe", holder.Ref()), Effect: v1alpha1.EffectLooks}
	in := s.graph.Input(s.object)
	in.Other = holder
	switch words := sign.Command.Texts(in); {
	case len(words) > 0:
		remedy.Command, remedy.Effect = shell.Join(words...), catalog.EffectOf(sign.Effect, words)
	case len(sign.Kubectl) > 0:
		remedy.Command = s.Commands.KubectlOn(sign.Kubectl[0], holder.Ref(), sign.Kubectl[1:]...)
		remedy.Effect = catalog.EffectOf(sign.Effect, []string{"kubectl", sign.Kubectl[0]})
	case sign.Reads == catalog.ReadsCloud && holder == s.object:
		// The evidence already quotes the object, and the log has the whole error.
		remedy.Command = s.logCommand()
	}
	return remedy
}
