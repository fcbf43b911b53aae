import type { Component } from 'svelte';
import AbdominalArmor from '~icons/game-icons/abdominal-armor';
import Amphora from '~icons/game-icons/amphora';
import AnimalHide from '~icons/game-icons/animal-hide';
import BandageRoll from '~icons/game-icons/bandage-roll';
import BarbedSpear from '~icons/game-icons/barbed-spear';
import BatteredAxe from '~icons/game-icons/battered-axe';
import BattleAxe from '~icons/game-icons/battle-axe';
import BeerHorn from '~icons/game-icons/beer-horn';
import BeltArmor from '~icons/game-icons/belt-armor';
import BloodySword from '~icons/game-icons/bloody-sword';
import BorderedShield from '~icons/game-icons/bordered-shield';
import Broadsword from '~icons/game-icons/broadsword';
import CapeArmor from '~icons/game-icons/cape-armor';
import ChainMail from '~icons/game-icons/chain-mail';
import Cloak from '~icons/game-icons/cloak';
import CrownCoin from '~icons/game-icons/crown-coin';
import CurvyKnife from '~icons/game-icons/curvy-knife';
import DiceFire from '~icons/game-icons/dice-fire';
import DrippingBlade from '~icons/game-icons/dripping-blade';
import EyeShield from '~icons/game-icons/eye-shield';
import FireBottle from '~icons/game-icons/fire-bottle';
import FishingNet from '~icons/game-icons/fishing-net';
import FlangedMace from '~icons/game-icons/flanged-mace';
import FurShirt from '~icons/game-icons/fur-shirt';
import GemPendant from '~icons/game-icons/gem-pendant';
import Gladius from '~icons/game-icons/gladius';
import GriffinShield from '~icons/game-icons/griffin-shield';
import HarpoonTrident from '~icons/game-icons/harpoon-trident';
import HeartArmor from '~icons/game-icons/heart-armor';
import HeartBottle from '~icons/game-icons/heart-bottle';
import HolyGrail from '~icons/game-icons/holy-grail';
import LaurelCrown from '~icons/game-icons/laurel-crown';
import LayeredArmor from '~icons/game-icons/layered-armor';
import LeatherArmor from '~icons/game-icons/leather-armor';
import LeatherVest from '~icons/game-icons/leather-vest';
import MailShirt from '~icons/game-icons/mail-shirt';
import Necklace from '~icons/game-icons/necklace';
import PowderBag from '~icons/game-icons/powder-bag';
import PrimitiveNecklace from '~icons/game-icons/primitive-necklace';
import RibbonMedal from '~icons/game-icons/ribbon-medal';
import Ring from '~icons/game-icons/ring';
import RollingDices from '~icons/game-icons/rolling-dices';
import RomanShield from '~icons/game-icons/roman-shield';
import RomanToga from '~icons/game-icons/roman-toga';
import RoundShield from '~icons/game-icons/round-shield';
import RustySword from '~icons/game-icons/rusty-sword';
import SaberToothedCatHead from '~icons/game-icons/saber-toothed-cat-head';
import SacrificialDagger from '~icons/game-icons/sacrificial-dagger';
import ScaleMail from '~icons/game-icons/scale-mail';
import ShieldEchoes from '~icons/game-icons/shield-echoes';
import ShiningSword from '~icons/game-icons/shining-sword';
import ShoulderScales from '~icons/game-icons/shoulder-scales';
import Sickle from '~icons/game-icons/sickle';
import SkullSignet from '~icons/game-icons/skull-signet';
import SpearHook from '~icons/game-icons/spear-hook';
import SpikedShield from '~icons/game-icons/spiked-shield';
import StandingPotion from '~icons/game-icons/standing-potion';
import SunSpear from '~icons/game-icons/sun-spear';
import ThorHammer from '~icons/game-icons/thor-hammer';
import TribalPendant from '~icons/game-icons/tribal-pendant';
import Trident from '~icons/game-icons/trident';
import VikingShield from '~icons/game-icons/viking-shield';
import Warhammer from '~icons/game-icons/warhammer';
import WaterFlask from '~icons/game-icons/water-flask';
import Whip from '~icons/game-icons/whip';
import WingedShield from '~icons/game-icons/winged-shield';
import Wingfoot from '~icons/game-icons/wingfoot';
import WoodClub from '~icons/game-icons/wood-club';

/** Keyed by the `icon` of an item. */
export const ITEM_ICONS: Readonly<Record<string, Component>> = {
  'abdominal-armor': AbdominalArmor,
  amphora: Amphora,
  'animal-hide': AnimalHide,
  'bandage-roll': BandageRoll,
  'barbed-spear': BarbedSpear,
  'battered-axe': BatteredAxe,
  'battle-axe': BattleAxe,
  'beer-horn': BeerHorn,
  'belt-armor': BeltArmor,
  'bloody-sword': BloodySword,
  'bordered-shield': BorderedShield,
  broadsword: Broadsword,
  'cape-armor': CapeArmor,
  'chain-mail': ChainMail,
  cloak: Cloak,
  'crown-coin': CrownCoin,
  'curvy-knife': CurvyKnife,
  'dice-fire': DiceFire,
  'dripping-blade': DrippingBlade,
  'eye-shield': EyeShield,
  'fire-bottle': FireBottle,
  'fishing-net': FishingNet,
  'flanged-mace': FlangedMace,
  'fur-shirt': FurShirt,
  'gem-pendant': GemPendant,
  gladius: Gladius,
  'griffin-shield': GriffinShield,
  'harpoon-trident': HarpoonTrident,
  'heart-armor': HeartArmor,
  'heart-bottle': HeartBottle,
  'holy-grail': HolyGrail,
  'laurel-crown': LaurelCrown,
  'layered-armor': LayeredArmor,
  'leather-armor': LeatherArmor,
  'leather-vest': LeatherVest,
  'mail-shirt': MailShirt,
  necklace: Necklace,
  'powder-bag': PowderBag,
  'primitive-necklace': PrimitiveNecklace,
  'ribbon-medal': RibbonMedal,
  ring: Ring,
  'rolling-dices': RollingDices,
  'roman-shield': RomanShield,
  'roman-toga': RomanToga,
  'round-shield': RoundShield,
  'rusty-sword': RustySword,
  'saber-toothed-cat-head': SaberToothedCatHead,
  'sacrificial-dagger': SacrificialDagger,
  'scale-mail': ScaleMail,
  'shield-echoes': ShieldEchoes,
  'shining-sword': ShiningSword,
  'shoulder-scales': ShoulderScales,
  sickle: Sickle,
  'skull-signet': SkullSignet,
  'spear-hook': SpearHook,
  'spiked-shield': SpikedShield,
  'standing-potion': StandingPotion,
  'sun-spear': SunSpear,
  'thor-hammer': ThorHammer,
  'tribal-pendant': TribalPendant,
  trident: Trident,
  'viking-shield': VikingShield,
  warhammer: Warhammer,
  'water-flask': WaterFlask,
  whip: Whip,
  'winged-shield': WingedShield,
  wingfoot: Wingfoot,
  'wood-club': WoodClub,
};
