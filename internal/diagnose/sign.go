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
			in.Other = s.graph.Whole(holder)
			if !in.Other.Partial && sign.When.Bool(in, true) {
				return s.signed(sign, in.Other)
			}
		}
	}
	return nil
}

func (s subject) signed(sign *catalog.Sign, holder *snapshot.Object) *finding {
	var r report
	switch {
	case sign.Condition != "":
		r = conditionReport(holder, holder.Condition(sign.Condition))
	case sign.Annotation != "":
		r.evidence = citeAnnotation(holder, sign.Annotation)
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
	command := s.Commands.KubectlOn("describe", holder.Ref())
	if len(sign.Kubectl) > 0 {
		command = s.Commands.KubectlOn(sign.Kubectl[0], holder.Ref(), sign.Kubectl[1:]...)
	}
	if words := sign.Command.Texts(s.graph.Input(s.object)); len(words) > 0 {
		command = shell.Join(words...)
	}
	return found(v1alpha1.Cause(sign.Cause.Value), sign.Summary, r.evidence).look(sign.Fix, command).at(r.at)
}
