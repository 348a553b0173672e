package removal

import (
	"slices"

	"github.com/samber/lo"
)

// nextStage returns the lowest rank of what can be deleted now. That leaves out what goes
// along with something else, what has failed, and what a failure blocks.
func nextStage(doomed []*fate) []*fate {
	taken := lo.Keyify(lo.FlatMap(doomed, func(f *fate, _ int) []string { return f.resource.Takes }))
	markBlocked(doomed)
	var stage []*fate
	for _, f := range doomed {
		switch {
		case f.failed || f.blockedBy != "" || f.resource.Inseparable || lo.HasKey(taken, f.resource.Key):
		case len(stage) == 0 || f.resource.Rank < stage[0].resource.Rank:
			stage = []*fate{f}
		case f.resource.Rank == stage[0].resource.Rank:
			stage = append(stage, f)
		}
	}
	return stage
}

// markBlocked marks what must wait for a failed delete: what the resource uses, what
// it would have taken along, and what would take it along.
func markBlocked(doomed []*fate) {
	byKey := map[string]*fate{}
	for _, f := range doomed {
		byKey[f.resource.Key], f.blockedBy = f, ""
	}
	waiting := map[*fate][]*fate{}
	for _, f := range doomed {
		for _, key := range slices.Concat(f.resource.UsedBy, f.resource.Takes) {
			waiting[byKey[key]] = append(waiting[byKey[key]], f)
		}
		for _, key := range f.resource.Takes {
			waiting[f] = append(waiting[f], byKey[key])
		}
	}
	queue := slices.DeleteFunc(slices.Clone(doomed), func(f *fate) bool { return !f.failed })
	for ; len(queue) > 0; queue = queue[1:] {
		for _, f := range waiting[queue[0]] {
			if !f.failed && f.blockedBy == "" {
				f.blockedBy, queue = queue[0].resource.Name, append(queue, f)
			}
		}
	}
}
