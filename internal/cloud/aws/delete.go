package aws

import (
	"context"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	elbv2 "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/ram"
	"github.com/samber/lo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/teardown/teardown/internal/cloud"
)

const (
	// awaitLimit is how long an accepted deletion may take. Metal instances need about twenty minutes.
	awaitLimit = 30 * time.Minute
	// disksLimit is how long a terminated instance's volumes may take to follow it.
	disksLimit    = time.Minute
	firstPoll     = 250 * time.Millisecond
	lastPoll      = 5 * time.Second
	reportEvery   = 30 * time.Second
	parallelCalls = 8
)

// handle is what a survey hands to Delete.
type handle struct {
	item    *item
	infraID string
}

// deletion is one resource's way through Delete.
type deletion struct {
	*item
	err error
	// repeated is true if AWS has put this deletion off before, which was reported then.
	repeated bool
}

// Delete implements cloud.Remover.
func (p *Provider) Delete(ctx context.Context, resources []cloud.Resource, progress cloud.Progress) []error {
	all := each(resources, func(r cloud.Resource) *deletion {
		it := r.Handle.(handle).item
		_, repeated := p.putOff.LoadAndDelete(it.key())
		return &deletion{item: it, repeated: repeated}
	})
	send(ctx, all, progress)
	await(ctx, succeeded(all), progress)
	awaitDisks(ctx, succeeded(all))
	errs := make([]error, len(all))
	for i, d := range all {
		errs[i] = classify(d.err)
		if d.err == nil {
			p.deleted.Store(d.key(), true)
			p.emptied.Store(resources[i].Handle.(handle).infraID, true)
		} else if patience(d.err) > 0 {
			p.putOff.Store(d.key(), true)
		}
	}
	return errs
}

func succeeded(all []*deletion) []*deletion {
	return lo.Filter(all, func(d *deletion, _ int) bool { return d.err == nil })
}

func classify(err error) error {
	switch {
	case patience(err) > 0:
		return &cloud.PassingError{Err: err, Patience: patience(err)}
	case isOutage(err):
		return fmt.Errorf("%w: %w", cloud.ErrDown, err)
	default:
		return err
	}
}

// send asks for each deletion. After an outage it asks for no more.
func send(ctx context.Context, all []*deletion, progress cloud.Progress) {
	g, alive := errgroup.WithContext(ctx)
	g.SetLimit(parallelCalls)
	// IAM and Route 53 refuse concurrent changes.
	var alone sync.Mutex
	for _, d := range all {
		g.Go(func() error {
			if d.kind.traits().search == byName {
				alone.Lock()
				defer alone.Unlock()
			}
			d.err = context.Cause(alive)
			if d.err != nil || d.going {
				return nil
			}
			if !d.repeated {
				progress("deleting " + d.String())
			}
			d.err = plain(ignoreNotFound(d.kind.traits().remove(alive, d.item)))
			if isOutage(d.err) && patience(d.err) == 0 {
				return d.err
			}
			return nil
		})
	}
	// Each deletion has its own error.
	_ = g.Wait()
}

// await leaves an error on each deletion that it has not seen to end.
func await(ctx context.Context, pending []*deletion, progress cloud.Progress) {
	limited, cancel := context.WithTimeout(ctx, awaitLimit)
	defer cancel()
	report := rate.Sometimes{Interval: reportEvery}
	polls := wait.Backoff{Duration: firstPoll, Factor: 2, Cap: lastPoll, Steps: math.MaxInt}
	// The polls fail only by ending early, which leaves deletions pending.
	_ = polls.DelayFunc().Until(limited, true, true, func(context.Context) (bool, error) {
		pending = stillThere(ctx, pending)
		if len(pending) > 0 {
			report.Do(func() { progress(fmt.Sprintf("waiting for %s to go (%d left)", pending[0].item, len(pending))) })
		}
		return len(pending) == 0, nil
	})
	for _, d := range pending {
		d.err = fmt.Errorf("still there %s after AWS accepted its deletion", awaitLimit)
		if ctx.Err() != nil {
			d.err = fmt.Errorf("AWS accepted its deletion, which was not seen to end: %w", context.Cause(ctx))
		}
	}
}

// awaitDisks gives the volumes that go with an instance time to do so. The next survey reports any that has not.
func awaitDisks(ctx context.Context, ended []*deletion) {
	var disks []*deletion
	for _, d := range ended {
		for _, id := range d.disks {
			disks = append(disks, &deletion{item: &item{kind: kindVolume, id: id, seenBy: d.seenBy}})
		}
	}
	ctx, cancel := context.WithTimeout(ctx, disksLimit)
	defer cancel()
	await(ctx, disks, func(string) {})
}

// stillThere returns the deletions that are worth another look. One that cannot be checked gets an error instead.
func stillThere(ctx context.Context, pending []*deletion) []*deletion {
	sightings := each(pending, func(d *deletion) *sighting {
		return &sighting{ref: ref{kind: d.kind, id: d.id}, accounts: []*account{d.seenBy}}
	})
	lookInLists(ctx, sightings)
	for _, seen := range sightings {
		// A list that shows no sign of the deletion may be stale.
		if it := seen.item; it != nil && !it.gone && !it.going && it.kind.traits().batch != oneByOne {
			seen.item = nil
		}
	}
	lookDirectly(ctx, sightings)

	var left []*deletion
	for i, d := range pending {
		switch seen := sightings[i]; {
		case seen.err != nil && patience(seen.err) == 0:
			d.err = fmt.Errorf("check its deletion: %w", seen.err)
		case seen.err != nil || (seen.item != nil && !seen.item.gone && seen.item.id == d.id):
			left = append(left, d)
		}
	}
	return left
}

// removeByID covers the kinds that take one call.
func removeByID(ctx context.Context, it *item) (err error) {
	switch a, id := it.seenBy, &it.id; it.kind {
	case kindInstance:
		// A single protected instance would fail a whole batch.
		_, err = a.ec2.TerminateInstances(ctx, &ec2.TerminateInstancesInput{InstanceIds: []string{it.id}})
	case kindVolume:
		_, err = a.ec2.DeleteVolume(ctx, &ec2.DeleteVolumeInput{VolumeId: id})
	case kindSnapshot:
		_, err = a.ec2.DeleteSnapshot(ctx, &ec2.DeleteSnapshotInput{SnapshotId: id})
	case kindInterface:
		_, err = a.ec2.DeleteNetworkInterface(ctx, &ec2.DeleteNetworkInterfaceInput{NetworkInterfaceId: id})
	case kindAddress:
		_, err = a.ec2.ReleaseAddress(ctx, &ec2.ReleaseAddressInput{AllocationId: id})
	case kindNATGateway:
		_, err = a.ec2.DeleteNatGateway(ctx, &ec2.DeleteNatGatewayInput{NatGatewayId: id})
	case kindSubnet:
		_, err = a.ec2.DeleteSubnet(ctx, &ec2.DeleteSubnetInput{SubnetId: id})
	case kindDHCPOptions:
		_, err = a.ec2.DeleteDhcpOptions(ctx, &ec2.DeleteDhcpOptionsInput{DhcpOptionsId: id})
	case kindTargetGroup:
		_, err = a.elbv2.DeleteTargetGroup(ctx, &elbv2.DeleteTargetGroupInput{TargetGroupArn: id})
	case kindOIDCProvider:
		_, err = a.iam.DeleteOpenIDConnectProvider(ctx, &iam.DeleteOpenIDConnectProviderInput{OpenIDConnectProviderArn: id})
	case kindShare:
		_, err = a.ram.DeleteResourceShare(ctx, &ram.DeleteResourceShareInput{ResourceShareArn: id})
	default:
		err = fmt.Errorf("no call deletes a %s", it.kind)
	}
	return err
}
