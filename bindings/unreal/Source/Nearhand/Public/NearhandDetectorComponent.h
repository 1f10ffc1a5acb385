#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "Engine/EngineTypes.h"
#include "NearhandSubsystem.h"
#include "NearhandTypes.h"
#include "NearhandDetectorComponent.generated.h"

class UNearhandInteractableComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FNearhandTargetSignature, UNearhandInteractableComponent*, Interactable);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FNearhandActionSignature, UNearhandInteractableComponent*, Interactable, const FString&, Action);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FNearhandHoldSignature, UNearhandInteractableComponent*, Interactable, float, Progress);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FNearhandReasonSignature, UNearhandInteractableComponent*, Interactable, const FString&, ReasonKey);

/**
 * A character that looks along its X axis for things to use, while the component is active. It reads no input: call
 * Press and Release. In its events the interactable is null once it has left play.
 */
UCLASS(ClassGroup = (Nearhand), Blueprintable, meta = (BlueprintSpawnableComponent))
class NEARHAND_API UNearhandDetectorComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	UNearhandDetectorComponent();

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand", meta = (ClampMin = "0", Units = "cm"))
	float Range = 300.f;

	/** The cosine of half the cone's angle. -1 turns the cone off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand", meta = (ClampMin = "-1", ClampMax = "1"))
	float MinFacingDot = 0.5f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand")
	ENearhandFacing Facing = ENearhandFacing::Automatic;

	/** The focus ranks as if it were this much nearer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand", meta = (ClampMin = "0", Units = "cm"))
	float SwitchMargin = float(NH_ENGINE_SWITCH_MARGIN * 100);

	/** The focus stays in range this much farther. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand", meta = (ClampMin = "0", Units = "cm"))
	float ExitMargin = float(NH_ENGINE_EXIT_MARGIN * 100);

	/** It sees interactables whose masks overlap this. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand", meta = (Bitmask))
	int32 LayerMask = -1;

	/** Requires a clear line trace to the target. The two actors, and those attached to them, never block it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand")
	bool bNeedsSight = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Nearhand")
	TEnumAsByte<ECollisionChannel> SightChannel = ECC_Visibility;

	/** Names it in saves and over the network. Unique in the world, or zero for none. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Nearhand", meta = (ExposeOnSpawn = true))
	int64 StableKey = 0;

	UPROPERTY(BlueprintAssignable, Category = "Nearhand")
	FNearhandTargetSignature OnFocusGained;

	UPROPERTY(BlueprintAssignable, Category = "Nearhand")
	FNearhandTargetSignature OnFocusLost;

	/** The focus stayed, but what GetOffers returns changed. */
	UPROPERTY(BlueprintAssignable, Category = "Nearhand")
	FNearhandTargetSignature OnPromptChanged;

	UPROPERTY(BlueprintAssignable, Category = "Nearhand")
	FNearhandActionSignature OnInteracted;

	UPROPERTY(BlueprintAssignable, Category = "Nearhand")
	FNearhandReasonSignature OnRefused;

	/** From 0, when a hold starts, to 1, when the interaction follows. */
	UPROPERTY(BlueprintAssignable, Category = "Nearhand")
	FNearhandHoldSignature OnHoldProgress;

	UPROPERTY(BlueprintAssignable, Category = "Nearhand")
	FNearhandReasonSignature OnHoldCancelled;

	/** Call this after changing a property during play. */
	UFUNCTION(BlueprintCallable, Category = "Nearhand")
	void ApplySettings();

	UFUNCTION(BlueprintPure, Category = "Nearhand")
	UNearhandInteractableComponent* GetFocus() const;

	/** Best first. */
	UFUNCTION(BlueprintPure, Category = "Nearhand")
	TArray<UNearhandInteractableComponent*> GetInRange() const;

	/** What to show for the focus, by ascending slot. */
	UFUNCTION(BlueprintPure, Category = "Nearhand")
	TArray<FNearhandOffer> GetOffers() const;

	/** A key went down. Returns whether it acted or began a hold. */
	UFUNCTION(BlueprintCallable, Category = "Nearhand")
	bool Press(int32 Slot = 0);

	/** That key came up. */
	UFUNCTION(BlueprintCallable, Category = "Nearhand")
	void Release(int32 Slot = 0);

	/** A press on the focus that needs no release. */
	UFUNCTION(BlueprintCallable, Category = "Nearhand")
	bool TryInteract();

	/** The same on one of GetInRange. */
	UFUNCTION(BlueprintCallable, Category = "Nearhand")
	bool TryInteractWith(UNearhandInteractableComponent* Interactable);

	/** Gives it a tag that actions can require or forbid, or takes the tag away. */
	UFUNCTION(BlueprintCallable, Category = "Nearhand")
	void SetInteractionTag(const FString& Tag, bool bPresent = true);

	/** A line for a developer on why this is not the focus. */
	UFUNCTION(BlueprintPure, Category = "Nearhand")
	FString Explain(UNearhandInteractableComponent* Interactable) const;

	/** For UNearhandSubsystem::GetNative. Null outside play. */
	nh::Detector GetHandle() const { return Handle; }

	virtual void Activate(bool bReset = false) override;
	virtual void Deactivate() override;
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	friend class UNearhandSubsystem;

	nh::WorldView GetNative() const;
	bool IsInPlay() const { return Subsystem.IsValid() && Handle.bits != 0; }
	bool CanPress() const;
	bool Aims() const;
	bool Finish(nh::Status Status);

	TWeakObjectPtr<UNearhandSubsystem> Subsystem;
	nh::Detector Handle = {};
	/** Tags given before play began. */
	TArray<FString> EarlyTags;
	bool bWasToldOfFocus = false;
};
