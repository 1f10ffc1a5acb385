#include "NearhandDetectorComponent.h"

#include "Camera/CameraComponent.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "NearhandConvert.h"
#include "NearhandInteractableComponent.h"

UNearhandDetectorComponent::UNearhandDetectorComponent()
{
	bAutoActivate = true;
}

void UNearhandDetectorComponent::BeginPlay()
{
	// Before Super, which runs the Blueprint's own BeginPlay.
	Subsystem = GetWorld()->GetSubsystem<UNearhandSubsystem>();
	ApplySettings();
	Super::BeginPlay();
}

void UNearhandDetectorComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	if (IsInPlay())
	{
		// Its last events go out while it can still be found, so that a prompt on screen is taken down.
		UNearhandInteractableComponent* LastFocus = GetFocus();
		Finish(GetNative().remove(Handle));
		// Inside a handler those events wait, and by then it is gone.
		if (bWasToldOfFocus)
		{
			bWasToldOfFocus = false;
			OnFocusLost.Broadcast(LastFocus);
		}
	}
	if (IsInPlay())
	{
		Subsystem->Detectors.Remove(Handle.bits);
	}
	Subsystem.Reset();
	Handle = {};
}

void UNearhandDetectorComponent::ApplySettings()
{
	using namespace NearhandConvert;
	if (!Subsystem.IsValid())
	{
		return;
	}
	nh::DetectorDef Def = IsInPlay() ? *GetNative().get_def(Handle) : nh::DetectorDef();
	const bool bAims = Aims();
	const FBodySpan Body = BodySpan(*this);
	Def.position = ToPos(GetComponentLocation());
	Def.forward = ToVec3(GetForwardVector());
	Def.range = Range;
	Def.min_facing_dot = MinFacingDot;
	Def.aim_weight = bAims ? 1.f : 0.f;
	Def.level_facing = !bAims;
	Def.eye_offset = {0.f, 0.f, bAims ? 0.f : *nh::engine_eye_height(Body.Bottom, Body.Top)};
	Def.switch_margin = SwitchMargin;
	Def.exit_margin = ExitMargin;
	Def.layers = uint32(LayerMask);
	Def.sight = bNeedsSight;
	Def.key = uint64(StableKey);
	Def.enabled = IsActive();
	if (IsInPlay())
	{
		Report(*this, GetNative().set_def(Handle, Def));
		return;
	}

	const nh::Result<nh::Detector> Added = GetNative().add(Def);
	if (!Report(*this, Added))
	{
		return;
	}
	Handle = *Added;
	Subsystem->Detectors.Add(Handle.bits, this);
	for (const FString& Tag : EarlyTags)
	{
		SetInteractionTag(Tag, true);
	}
	EarlyTags.Reset();
	// Tells the actor's own interactables that they are part of it.
	TArray<UNearhandInteractableComponent*> OwnParts;
	GetOwner()->GetComponents(OwnParts);
	for (UNearhandInteractableComponent* Part : OwnParts)
	{
		Part->ApplySettings();
	}
}

bool UNearhandDetectorComponent::Aims() const
{
	if (Facing != ENearhandFacing::Automatic)
	{
		return Facing == ENearhandFacing::Aim;
	}
	for (const USceneComponent* Above = GetAttachParent(); Above; Above = Above->GetAttachParent())
	{
		if (Above->IsA<UCameraComponent>())
		{
			return true;
		}
	}
	return false;
}

UNearhandInteractableComponent* UNearhandDetectorComponent::GetFocus() const
{
	return IsInPlay() ? Subsystem->Find(*GetNative().focus(Handle)) : nullptr;
}

TArray<UNearhandInteractableComponent*> UNearhandDetectorComponent::GetInRange() const
{
	TArray<UNearhandInteractableComponent*> Found;
	for (const nh::Interactable Target : GetNative().in_range(Handle))
	{
		if (UNearhandInteractableComponent* Interactable = Subsystem->Find(Target))
		{
			Found.Add(Interactable);
		}
	}
	return Found;
}

TArray<FNearhandOffer> UNearhandDetectorComponent::GetOffers() const
{
	TArray<FNearhandOffer> Offers;
	for (const nh::Offer& Native : GetNative().offers(Handle))
	{
		FNearhandOffer& Offer = Offers.AddDefaulted_GetRef();
		Offer.Name = Subsystem->GetText(Native.name);
		Offer.Prompt = FText::FromString(Subsystem->GetText(Native.prompt));
		Offer.VerbKey = Subsystem->GetText(Native.verb_key);
		Offer.Slot = int32(Native.slot);
		Offer.HoldSeconds = Native.hold_seconds;
		Offer.bRefused = Native.refusal != NH_REASON_NONE;
		Offer.Refusal = FText::FromString(FString(UTF8_TO_TCHAR(nh::reason_message(Native.refusal))));
		Offer.RefusalKey = FString(UTF8_TO_TCHAR(nh::reason_key(Native.refusal)));
	}
	return Offers;
}

bool UNearhandDetectorComponent::Press(int32 Slot)
{
	return CanPress() && Finish(GetNative().press(Handle, uint32(Slot)));
}

void UNearhandDetectorComponent::Release(int32 Slot)
{
	if (IsInPlay())
	{
		Finish(GetNative().release(Handle, uint32(Slot)));
	}
}

bool UNearhandDetectorComponent::TryInteract()
{
	return CanPress() && Finish(GetNative().try_interact(Handle));
}

bool UNearhandDetectorComponent::TryInteractWith(UNearhandInteractableComponent* Interactable)
{
	const nh::Interactable Target = Interactable ? Interactable->GetHandle() : nh::Interactable{};
	return CanPress() && Target.bits != 0 && Finish(GetNative().try_interact_with(Handle, Target));
}

void UNearhandDetectorComponent::SetInteractionTag(const FString& Tag, bool bPresent)
{
	if (IsInPlay())
	{
		NearhandConvert::Report(*this, GetNative().set_tag(Handle, TCHAR_TO_UTF8(*Tag), bPresent));
	}
	else if (bPresent)
	{
		EarlyTags.Add(Tag);
	}
	else
	{
		// FString's own == ignores case.
		EarlyTags.RemoveAll([&Tag](const FString& Other) { return Other.Equals(Tag, ESearchCase::CaseSensitive); });
	}
}

FString UNearhandDetectorComponent::Explain(UNearhandInteractableComponent* Interactable) const
{
	const char* Text = "";
	const nh::Status Status = GetNative().explain(Handle, Interactable ? Interactable->GetHandle() : nh::Interactable{}, &Text);
	const char* Line = Status.is_error() ? Status.message() : Text;
	return FString(UTF8_TO_TCHAR(Line));
}

void UNearhandDetectorComponent::Activate(bool bReset)
{
	Super::Activate(bReset);
	GetNative().set_enabled(Handle, IsActive());
}

void UNearhandDetectorComponent::Deactivate()
{
	Super::Deactivate();
	if (IsInPlay())
	{
		Finish(GetNative().set_enabled(Handle, IsActive()));
	}
}

bool UNearhandDetectorComponent::CanPress() const
{
	return IsInPlay() && !GetWorld()->IsPaused();
}

bool UNearhandDetectorComponent::Finish(nh::Status Status)
{
	const bool bHappened = NearhandConvert::Report(*this, Status);
	Subsystem->Dispatch();
	return bHappened;
}

nh::WorldView UNearhandDetectorComponent::GetNative() const
{
	return Subsystem.IsValid() ? Subsystem->GetNative() : nh::WorldView();
}
