#include "NearhandSubsystem.h"

#include "CollisionQueryParams.h"
#include "CollisionShape.h"
#include "Engine/HitResult.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Internationalization/TextLocalizationManager.h"
#include "Misc/Guid.h"
#include "NearhandConvert.h"
#include "NearhandDetectorComponent.h"
#include "NearhandInteractableComponent.h"
#include "Stats/Stats.h"

/** Attached actors, such as a weapon in the hand or a child actor's lid, are part of the same party. */
static void NearhandIgnoreParty(FCollisionQueryParams& Params, const AActor* Actor)
{
	TArray<AActor*> Attached;
	Actor->GetAttachedActors(Attached, /*bResetArray*/ false, /*bRecursivelyIncludeAttachedActors*/ true);
	Params.AddIgnoredActor(Actor);
	Params.AddIgnoredActors(Attached);
}

void UNearhandSubsystem::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	nh::WorldDef Def;
	Def.up = NearhandConvert::Centimetres.up;
	Def.forward = {1.f, 0.f, 0.f};
	Native = MakeUnique<nh::World>(Def);
	if (!NearhandConvert::Report(*this, Native->status()))
	{
		Native.Reset();
	}
	else
	{
		// Not FMath::Rand, which a game may have seeded alike on each of its servers.
		const FGuid Random = FGuid::NewGuid();
		Native->set_key_seed(static_cast<uint64>(Random.A ^ Random.C) << 32 | (Random.B ^ Random.D));
	}
	FTextLocalizationManager::Get().OnTextRevisionChangedEvent.AddUObject(this, &UNearhandSubsystem::OnLanguageChanged);
}

void UNearhandSubsystem::Deinitialize()
{
	FTextLocalizationManager::Get().OnTextRevisionChangedEvent.RemoveAll(this);
	Native.Reset();
	Super::Deinitialize();
}

bool UNearhandSubsystem::DoesSupportWorldType(const EWorldType::Type WorldType) const
{
	return WorldType == EWorldType::Game || WorldType == EWorldType::PIE;
}

TStatId UNearhandSubsystem::GetStatId() const
{
	RETURN_QUICK_DECLARE_CYCLE_STAT(UNearhandSubsystem, STATGROUP_Tickables);
}

void UNearhandSubsystem::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	if (!Native.IsValid())
	{
		return;
	}
	SendPoses();
	NearhandConvert::Report(*this, Native->cast_probes([this](const nh::Probe& Probe) { return IsClear(Probe); }));
	NearhandConvert::Report(*this, Native->update(DeltaTime));
	Dispatch();
}

void UNearhandSubsystem::SendPoses()
{
	using namespace NearhandConvert;
	BatchHandles.Reset();
	BatchPoses.Reset();
	for (const nh::Interactable Handle : Moved)
	{
		if (UNearhandInteractableComponent* Interactable = Find(Handle))
		{
			Interactable->bPoseQueued = false;
			BatchHandles.Add(Handle);
			BatchPoses.Add(PoseOf(*Interactable));
			if (!Interactable->GetComponentScale().Equals(Interactable->AppliedScale))
			{
				Interactable->ApplySettings();
			}
		}
	}
	Moved.Reset();
	Report(*this, Native->set_poses(BatchHandles, BatchPoses));

	for (const auto& Entry : Detectors)
	{
		if (const UNearhandDetectorComponent* Detector = Entry.Value.Get())
		{
			const nh::Pos Position = ToPos(Detector->GetComponentLocation());
			Report(*Detector, Native->update(Detector->GetHandle(), Position, ToVec3(Detector->GetForwardVector())));
		}
	}
}

bool UNearhandSubsystem::IsClear(const nh::Probe& Probe) const
{
	using namespace NearhandConvert;
	FCollisionQueryParams OwnParty(SCENE_QUERY_STAT(NearhandProbe), false);
	ECollisionChannel Channel = ECC_Visibility;
	float AboveFeet = 0.f;
	if (const UNearhandDetectorComponent* Detector = Find(Probe.detector))
	{
		NearhandIgnoreParty(OwnParty, Detector->GetOwner());
		Channel = Detector->SightChannel.GetValue();
		AboveFeet = Probe.kind == NH_PROBE_EXIT ? -BodySpan(*Detector).Bottom : 0.f;
	}
	FCollisionQueryParams BothParties = OwnParty;
	if (const UNearhandInteractableComponent* Interactable = Find(Probe.interactable))
	{
		NearhandIgnoreParty(BothParties, Interactable->GetOwner());
	}

	const nh::Result<nh::PhysicsQuery> Query = GetNative().engine_probe_query(Centimetres, Probe, AboveFeet);
	if (!Report(*this, Query))
	{
		return false;
	}
	const FVector To = ToVector(Query->to);
	if (Probe.kind == NH_PROBE_EXIT)
	{
		Channel = ECC_Pawn;
		const FCollisionShape Room = FCollisionShape::MakeCapsule(Query->radius, Query->height / 2);
		const FCollisionQueryParams& Ignored = Query->may_touch_target ? BothParties : OwnParty;
		if (GetWorld()->OverlapBlockingTestByChannel(To, FQuat::Identity, Channel, Room, Ignored))
		{
			return false;
		}
	}
	FHitResult Hit;
	return !GetWorld()->LineTraceSingleByChannel(Hit, ToVector(Query->from), To, Channel, BothParties);
}

void UNearhandSubsystem::Dispatch()
{
	if (bDispatching)
	{
		return;
	}
	TGuardValue<bool> Guard(bDispatching, true);
	for (const nh::Event& Event : GetNative().events())
	{
		OnEvent.Broadcast(Event);
		Deliver(Event);
	}
}

void UNearhandSubsystem::Deliver(const nh::Event& Event)
{
	// Each party is looked up when it is told, since an earlier handler may have destroyed it.
	if (UNearhandDetectorComponent* Detector = Find(Event.detector))
	{
		UNearhandInteractableComponent* Target = Find(Event.interactable);
		const auto Reason = [&Event] { return FString(UTF8_TO_TCHAR(nh::reason_key(Event.reason))); };
		switch (Event.kind)
		{
		case NH_EVENT_FOCUS_GAINED:
			Detector->bWasToldOfFocus = true;
			Detector->OnFocusGained.Broadcast(Target);
			break;
		case NH_EVENT_FOCUS_LOST:
			Detector->bWasToldOfFocus = false;
			Detector->OnFocusLost.Broadcast(Target);
			break;
		case NH_EVENT_PROMPT_CHANGED: Detector->OnPromptChanged.Broadcast(Target); break;
		case NH_EVENT_INTERACTED: Detector->OnInteracted.Broadcast(Target, GetText(Event.name)); break;
		case NH_EVENT_REFUSED: Detector->OnRefused.Broadcast(Target, Reason()); break;
		case NH_EVENT_HOLD_STARTED:
		case NH_EVENT_HOLD_PROGRESS: Detector->OnHoldProgress.Broadcast(Target, Event.value); break;
		case NH_EVENT_HOLD_CANCELLED: Detector->OnHoldCancelled.Broadcast(Target, Reason()); break;
		default: break;
		}
	}
	if (UNearhandInteractableComponent* Interactable = Find(Event.interactable))
	{
		UNearhandDetectorComponent* User = Find(Event.detector);
		switch (Event.kind)
		{
		case NH_EVENT_FOCUS_GAINED: Interactable->OnFocusGained.Broadcast(User); break;
		case NH_EVENT_FOCUS_LOST: Interactable->OnFocusLost.Broadcast(User); break;
		case NH_EVENT_INTERACTED:
		case NH_EVENT_TRIGGERED: Interactable->OnInteracted.Broadcast(User, GetText(Event.name)); break;
		default: break;
		}
	}
}

void UNearhandSubsystem::OnLanguageChanged()
{
	for (const auto& Entry : Interactables)
	{
		if (UNearhandInteractableComponent* Interactable = Entry.Value.Get())
		{
			Interactable->ApplySettings();
		}
	}
}

UNearhandInteractableComponent* UNearhandSubsystem::Find(nh::Interactable Handle) const
{
	return Interactables.FindRef(Handle.bits).Get();
}

UNearhandDetectorComponent* UNearhandSubsystem::Find(nh::Detector Handle) const
{
	return Detectors.FindRef(Handle.bits).Get();
}

FString UNearhandSubsystem::GetText(nh::TextId Id) const
{
	return FString(UTF8_TO_TCHAR(*GetNative().text(Id)));
}
